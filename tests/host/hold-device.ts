// A run in a process of its own: takes the device that its environment names, and keeps it until it is ended.
import { DevicePool } from '../../src/host/devices/pool.ts'

const pool = new DevicePool({ app: {}, env: process.env, owner: 'the first run', notice() {} })
process.on('disconnect', () => process.exit())
process.send?.(await pool.acquire(new AbortController().signal))
