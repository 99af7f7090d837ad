import { recall, remember } from "./storage";

const TOKEN_KEY = "apsis.token";

export function storedToken(): string | null {
  return recall(TOKEN_KEY);
}

export function storeToken(token: string): void {
  remember(TOKEN_KEY, token);
}

/** Leaves alone a newer token, which another window may have stored since. */
export function forgetToken(token: string): void {
  if (storedToken() === token) remember(TOKEN_KEY, null);
}
