/** What a screen keeps through a reload or a look at Help, where changing its route would reopen it. */
export class ScreenState<T> {
  constructor(private readonly name: string) {}

  /** What was last kept, provided that it was about the same `subject`. */
  recall(subject: unknown = null): T | undefined {
    const kept = JSON.parse(sessionStorage.getItem(this.name) ?? 'null');
    return kept?.subject === JSON.stringify(subject) ? kept.value : undefined;
  }

  keep(value: T, subject: unknown = null): void {
    sessionStorage.setItem(this.name, JSON.stringify({ subject: JSON.stringify(subject), value }));
  }
}
