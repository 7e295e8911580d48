import type { Grade, Verdict } from '../../ipc/bindings';

/** The grades that are worth a second look, worst first. */
export const ERRORS: readonly Grade[] = ['blunder', 'mistake', 'inaccuracy'];

export const isError = ({ grade }: Verdict): boolean => ERRORS.includes(grade);
