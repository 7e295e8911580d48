<!-- @component A text that is saved as it is typed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { useTyping } from './typing';

  interface Props {
    label: string;
    /** What it holds at first. What Rust makes of the typing never comes back into the field. */
    text: string;
    placeholder?: string;
    /** Whether it is a comment, as against a tag. */
    long?: boolean;
    onsave: (text: string) => void;
  }

  let { label, text, placeholder, long = false, onsave }: Props = $props();

  const LONGEST_TAG = 200;
  const LONGEST_COMMENT = 20_000;

  const id = $props.id();
  let value = $state(untrack(() => text));
  const shared = { id, class: 'field', dir: 'auto', ...useTyping(untrack(() => onsave)) } as const;
</script>

<div>
  <label class="row-label" for={id}>{label}</label>
  {#if long}
    <textarea {...shared} rows="3" maxlength={LONGEST_COMMENT} bind:value></textarea>
  {:else}
    <input
      {...shared}
      type="text"
      autocomplete="off"
      maxlength={LONGEST_TAG}
      {placeholder}
      bind:value
    />
  {/if}
</div>

<style>
  label {
    margin-bottom: 4px;
  }
</style>
