<!-- @component A text that is saved as it is typed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { showError } from '../../services/toast.svelte';
  import { useTyping } from './typing';

  interface Props {
    label: string;
    /** What it holds at first. What Rust makes of the typing never comes back into the field. */
    text: Promise<string>;
    placeholder?: string;
    /** Whether it is a comment, as against a tag. */
    long?: boolean;
    onsave: (text: string) => void;
  }

  let { label, text, placeholder, long = false, onsave }: Props = $props();

  const id = $props.id();
  let value = $state('');
  /** Typing into a field that has yet to be filled would replace its text. */
  let readonly = $state(true);
  const shared = { id, class: 'field', dir: 'auto', ...useTyping(untrack(() => onsave)) } as const;

  untrack(() => text).then((whole) => ([value, readonly] = [whole, false]), showError);
</script>

<div>
  <label class="row-label" for={id}>{label}</label>
  {#if long}
    <textarea {...shared} rows="4" {readonly} bind:value></textarea>
  {:else}
    <input {...shared} type="text" autocomplete="off" {readonly} {placeholder} bind:value />
  {/if}
</div>

<style>
  label {
    margin-bottom: 4px;
  }
</style>
