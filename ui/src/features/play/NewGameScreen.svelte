<script lang="ts">
  import { preferences } from '../../services/preferences.svelte';
  import type { TableView } from '../../ipc/bindings';
  import { commands } from '../../ipc/commands';
  import Button from '../../kit/Button.svelte';
  import Card from '../../kit/Card.svelte';
  import Choice from '../../kit/Choice.svelte';
  import Page from '../../kit/Screen.svelte';
  import Switch from '../../kit/Switch.svelte';
  import { startMainGame } from '../../table/start';
  import { t } from '../../services/describe';
  import OpponentChoices from '../../table/OpponentChoices.svelte';
  import VariantPicker from './VariantPicker.svelte';

  let { variant, houseRule, opponent } = $state(preferences.settings.lastChoice);

  const info = $derived(preferences.info(variant));

  async function newGame(): Promise<TableView> {
    const lastChoice = { variant, houseRule, opponent: $state.snapshot(opponent) };
    await preferences.change({ lastChoice });
    return commands.newGame(lastChoice);
  }
</script>

<Page title={t.menu.newGame} wide>
  <div class="columns">
    <VariantPicker
      value={variant}
      onchange={(chosen) => {
        variant = chosen;
        houseRule = null;
      }}
    />
    <div class="options">
      <Card title={t.menu.players}><OpponentChoices bind:opponent /></Card>
      {#if info.seedChoices.length > 1 || info.houseRule}
        <Card title={t.menu.rules}>
          {#if info.seedChoices.length > 1}
            <Choice
              label={t.menu.seedsEach(variant)}
              options={info.seedChoices}
              value={preferences.seeds(variant)}
              onchange={(seeds) => preferences.setSeeds(variant, seeds)}
            />
          {/if}
          {#if info.houseRule}
            <Switch
              label={t.menu.houseRules[info.houseRule].name}
              hint={t.menu.houseRules[info.houseRule].text}
              checked={houseRule !== null}
              onchange={(on) => (houseRule = on ? info.houseRule : null)}
            />
          {/if}
        </Card>
      {/if}
    </div>
  </div>

  {#snippet footer()}
    <Button kind="primary" onclick={() => startMainGame(newGame)}>{t.menu.start}</Button>
  {/snippet}
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 23rem), 1fr));
    gap: 22px 28px;
    align-items: start;
  }

  .options {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 22px;
  }
</style>
