import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js'
import { z } from 'zod'
import type { Lease } from '../host/host.ts'
import { diagnose } from '../host/standalone/diagnose.ts'
import { readLog, readScreen, takeShot } from '../host/standalone/look.ts'
import type { Lender } from '../host/standalone/lender.ts'
import { listElements } from '../screen/listing.ts'
import { pictureForModel } from '../screen/pictures/render.ts'
import { UsageError } from '../core/errors.ts'
import { redact } from '../core/secrets.ts'
import { image, reply, text } from './content.ts'

// Clients give up on a call after a minute.
const PATIENCE = 50_000

const deviceSerial = z.string().optional().describe('Needed only when several devices are online.')

const StateInput = z.object({
  view_type: z.enum(['screenshot', 'hierarchy', 'logcat']).default('screenshot'),
  device_serial: deviceSerial,
})

const DiagnoseInput = z.object({
  attempt_fix: z.boolean().optional().describe('Reconnect devices that are offline.'),
  device_serial: deviceSerial,
  verify_credentials: z.boolean().optional().describe('Send the models one small request of each kind.'),
  probe_device: z.boolean().optional().describe('Open a session on the device and read its screen.'),
})

/** `notices` holds the server's latest messages, such as whom it waits for. */
export function registerDeviceTools(
  server: McpServer,
  lender: Lender,
  context: { hasAssistant: boolean; notices: string[] },
): void {
  const { hasAssistant, notices } = context
  const state =
    'Shows the phone now, also while a task runs: a screenshot, the list of elements on the screen, or the latest lines of logcat.'
  server.registerTool(
    'mobile_get_device_state',
    { description: state, inputSchema: StateInput, annotations: { readOnlyHint: true } },
    async (input, { signal }) => {
      const patience = AbortSignal.timeout(PATIENCE)
      try {
        return await lender.look(input.device_serial, AbortSignal.any([signal, patience]), (lease) =>
          view(input.view_type, lease),
        )
      } catch (error) {
        throw patience.aborted
          ? new UsageError(`The phone is not ready yet; try again. ${notices.at(-1) ?? ''}`)
          : error
      }
    },
  )

  const check =
    'Checks Node, the SDK, adb, devices, Appium and the model, and says how to fix each. Call it when another tool fails.'
  server.registerTool('mobile_diagnose', { description: check, inputSchema: DiagnoseInput }, async (input) => {
    const { device_serial: device, probe_device: probe, verify_credentials: verifyKey, attempt_fix: fix } = input
    return reply({ ...(await diagnose(lender, { device, probe, verifyKey, fix, hasAssistant })), logs: notices })
  })
}

async function view(
  type: z.infer<typeof StateInput>['view_type'],
  { session, device }: Lease,
): Promise<CallToolResult> {
  const about = { device: device.serial, view_type: type }
  if (type === 'logcat') return reply(about, text(await readLog(session)))
  if (type === 'hierarchy') {
    const screen = await readScreen(session)
    return reply({ ...about, package: screen.package }, text(redact(listElements(screen).text)))
  }
  const { base64, width, height } = await pictureForModel(await takeShot(session))
  return reply({ ...about, width, height }, image(base64))
}
