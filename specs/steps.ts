import { mobile, secret } from 'vitest-android'

// The demo shop's own account. In a real suite the password comes from the environment alone.
export const account = {
  email: 'ada@example.com',
  password: secret(process.env.SHOP_PASSWORD ?? 'correct-horse-42'),
}

export async function signIn(): Promise<void> {
  await mobile.task('Sign in as {email} with {password}', { params: account })
}

export async function addToCart(product: string): Promise<void> {
  await mobile.task('Add the {product} to the cart and go back to the catalogue', { params: { product } })
}
