<script lang="ts">
  import type { HouseRule } from '../ipc/bindings';
  import Switch from '../kit/Switch.svelte';
  import { t } from '../services/messages';

  interface Props {
    rule: HouseRule;
    chosen: HouseRule | null;
    onchange: (chosen: HouseRule | null) => void;
  }

  let { rule, chosen, onchange }: Props = $props();
</script>

<Switch
  label={t(`house-rule-${rule}-name`)}
  hint={t(`house-rule-${rule}-text`)}
  checked={chosen !== null}
  onchange={(on) => onchange(on ? rule : null)}
/>
