export type { Model, ModelReply, ModelRequest } from '../model/model.ts'
export type { DeviceSource } from '../run/host.ts'
export type { AndroidOptions } from '../run/options.ts'
export { android } from './android.ts'
