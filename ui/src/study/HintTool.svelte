<!-- @component The Hint button, and its key. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { useActions } from '../app/actions';
  import Tool from '../kit/Tool.svelte';
  import { t } from '../wording';

  let { inert, onhint }: { inert: boolean; onhint: () => void } = $props();

  useActions({ hint: () => onhint() });
</script>

<Tool icon={Lightbulb} label={t.hint.name} {inert} onclick={onhint} />
