import type { AuthClient } from 'google-auth-library'
import { anthropic, sendToClaude } from './anthropic.ts'
import { google, sendToGemini } from './google.ts'
import { openai } from './openai.ts'
import type { Env, Service } from './service.ts'

// The same models as their makers serve, reached through a cloud account.

export const bedrock: Service = {
  keyVariables: ['AWS_BEARER_TOKEN_BEDROCK'],
  urlVariable: 'ANTHROPIC_BEDROCK_BASE_URL',
  requiredVariables: ['AWS_REGION'],
  ownCredentials: 'your AWS credentials',
  enforceable: (schema) => anthropic.enforceable(schema),

  async connect({ key, baseUrl, env, fetch }) {
    const { AnthropicBedrock } = await import('@anthropic-ai/bedrock-sdk')
    const options = { awsRegion: env.AWS_REGION?.trim(), apiKey: key, baseURL: baseUrl, fetch, maxRetries: 0 }
    return sendToClaude(new AnthropicBedrock(options))
  },
}

const VERTEX = {
  keyVariables: ['GOOGLE_OAUTH_ACCESS_TOKEN'],
  requiredVariables: ['GOOGLE_CLOUD_PROJECT'],
  ownCredentials: 'your Application Default Credentials',
}

export const vertexClaude: Service = {
  ...VERTEX,
  urlVariable: 'ANTHROPIC_VERTEX_BASE_URL',
  enforceable: (schema) => anthropic.enforceable(schema),

  async connect({ key, baseUrl, env, fetch }) {
    const { AnthropicVertex } = await import('@anthropic-ai/vertex-sdk')
    const { project: projectId, location: region } = placeOf(env)
    const authClient = await authClientFor(key)
    return sendToClaude(new AnthropicVertex({ projectId, region, authClient, baseURL: baseUrl, fetch, maxRetries: 0 }))
  },
}

export const vertexGemini: Service = {
  ...VERTEX,
  urlVariable: 'GOOGLE_VERTEX_BASE_URL',
  pointsInThousandths: true,
  enforceable: (schema) => google.enforceable(schema),

  async connect({ key, baseUrl, env, fetch }) {
    const { GoogleGenAI } = await import('@google/genai')
    const googleAuthOptions = { authClient: await authClientFor(key) }
    const httpOptions = { ...(baseUrl && { baseUrl }), fetch, apiVersion: 'v1' }
    return sendToGemini(new GoogleGenAI({ vertexai: true, ...placeOf(env), googleAuthOptions, httpOptions }))
  },
}

function placeOf(env: Env): { project?: string; location: string } {
  return { project: env.GOOGLE_CLOUD_PROJECT?.trim(), location: env.GOOGLE_CLOUD_LOCATION?.trim() || 'global' }
}

async function authClientFor(accessToken: string | undefined): Promise<AuthClient | undefined> {
  if (!accessToken) return undefined
  const { OAuth2Client } = await import('google-auth-library')
  return new OAuth2Client({ credentials: { access_token: accessToken } })
}

/** Its v1 API is OpenAI's own, with a deployment's name for the model's. */
export const azure: Service = {
  keyVariables: ['AZURE_OPENAI_API_KEY', 'AZURE_OPENAI_AD_TOKEN'],
  urlVariable: 'AZURE_OPENAI_ENDPOINT',
  requiredVariables: ['AZURE_OPENAI_ENDPOINT'],
  enforceable: (schema) => openai.enforceable(schema),

  connect({ baseUrl = '', ...connection }) {
    // Azure's portal shows the endpoint with and without a path.
    return openai.connect({ ...connection, baseUrl: `${baseUrl.replace(/\/openai\/.*|\/openai$|\/+$/, '')}/openai/v1` })
  },
}
