import { isCI } from 'ci-info'
import { isCI as isCIForVitest } from 'std-env'

/**
 * Azure Pipelines, Jenkins and others do not set `CI`, and are known by variables of their own. Each library knows some
 * that the other does not, and wherever Vitest will not write a snapshot we must not write a recording.
 */
export const IS_CI: boolean = (isCI || isCIForVitest) && !['false', '0'].includes(process.env.CI ?? '')
