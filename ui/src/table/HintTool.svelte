<!-- @component The Hint button, and its key. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Tool from '../kit/Tool.svelte';
  import { useActions } from '../services/actions';
  import { t } from '../services/messages';

  let { inert, onhint }: { inert: boolean; onhint: () => void } = $props();

  useActions({ hint: () => onhint() });
</script>

<Tool icon={Lightbulb} label={t('hint-name')} {inert} onclick={onhint} />
