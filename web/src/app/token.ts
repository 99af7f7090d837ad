const TOKEN_KEY = "apsis.token";

export function storedToken(): string | null {
  return localStorage.getItem(TOKEN_KEY);
}

export function storeToken(token: string): void {
  localStorage.setItem(TOKEN_KEY, token);
}

/** Leaves alone a newer token, which another window may have stored since. */
export function forgetToken(token: string): void {
  if (storedToken() === token) localStorage.removeItem(TOKEN_KEY);
}
