import { onDestroy } from 'svelte';

/** Each save is a write to the disk, so it waits for a pause in the typing. */
const PAUSE_MS = 300;

type FieldEvent = { currentTarget: { value: string } };

/** A field's handlers, which `save` its text as it is typed, and at once if it is left. */
export function useTyping(save: (text: string) => void): {
  oninput: (event: FieldEvent) => void;
  onblur: () => void;
} {
  let unsaved: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush(): void {
    clearTimeout(timer);
    if (unsaved !== undefined) save(unsaved);
    unsaved = undefined;
  }

  onDestroy(flush);
  return {
    oninput({ currentTarget }) {
      // Half of a surrogate pair is not text that Rust can take.
      unsaved = currentTarget.value.replace(/\p{Surrogate}/gu, '');
      clearTimeout(timer);
      timer = setTimeout(flush, PAUSE_MS);
    },
    onblur: flush,
  };
}
