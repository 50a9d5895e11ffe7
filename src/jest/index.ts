export type { DeviceSource } from '../host/host.ts'
export type { AndroidOptions } from '../host/options.ts'
export type { Model, ModelReply, ModelRequest } from '../model/model.ts'
export { android } from './node/android.ts'
