import type { AppError } from './bindings';

function isAppError(thrown: unknown): thrown is AppError {
  return typeof thrown === 'object' && thrown !== null && 'kind' in thrown;
}

/** Whether a command failed in one of these ways. */
export function failedAs(thrown: unknown, ...kinds: AppError['kind'][]): boolean {
  return isAppError(thrown) && kinds.includes(thrown.kind);
}

/** Whatever was thrown, as an `AppError`. What did not come from Rust is a bug, and is logged. */
export function asAppError(thrown: unknown): AppError {
  if (isAppError(thrown)) return thrown;
  console.error(thrown);
  return { kind: 'internal' };
}
