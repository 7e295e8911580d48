<!-- @component An unseen radio button that covers the label it stands in. -->
<script lang="ts" generics="T">
  import type { AriaAttributes } from 'svelte/elements';

  interface Props extends AriaAttributes {
    group: string;
    option: T;
    /** The group's chosen option. */
    value: T;
    onchange: (option: T) => void;
  }

  let { group, option, value, onchange, ...aria }: Props = $props();
</script>

<input
  type="radio"
  class="covering"
  name={group}
  value={option}
  checked={option === value}
  onchange={() => onchange(option)}
  {...aria}
/>
