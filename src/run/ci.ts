import { isCI } from 'ci-info'

/** Azure Pipelines, Jenkins and others do not set `CI`, and are known by variables of their own. `CI=0` says no. */
export const IS_CI: boolean = isCI && process.env.CI !== '0'
