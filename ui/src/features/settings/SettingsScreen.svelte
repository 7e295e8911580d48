<script lang="ts">
  import { preferences } from '../../services/preferences.svelte';
  import Card from '../../kit/Card.svelte';
  import Choice from '../../kit/Choice.svelte';
  import Page from '../../kit/Screen.svelte';
  import Switch from '../../kit/Switch.svelte';
  import { t } from '../../services/describe';

  type Toggle = keyof typeof t.settings.toggles;

  const settings = $derived(preferences.settings);
  const adjustable = preferences.about.variants.filter(({ seedChoices }) => seedChoices.length > 1);
</script>

{#snippet toggle(name: Toggle)}
  <Switch
    {...t.settings.toggles[name]}
    checked={settings[name]}
    onchange={(on) => preferences.change({ [name]: on })}
  />
{/snippet}

<Page title={t.settings.title}>
  <Card title={t.settings.board}>
    <Choice
      label={t.settings.speed}
      options={['relaxed', 'quick', 'instant'] as const}
      name={(speed) => t.settings.speeds[speed]}
      value={settings.speed}
      onchange={(speed) => preferences.change({ speed })}
    />
    {@render toggle('counts')}
    {@render toggle('preview')}
    {@render toggle('faceToFace')}
    {@render toggle('singleKeys')}
  </Card>

  <Card title={t.settings.senses}>
    <Choice
      label={t.settings.theme}
      options={['system', 'light', 'dark', 'contrast'] as const}
      name={(theme) => t.settings.themes[theme]}
      value={settings.theme}
      onchange={(theme) => preferences.change({ theme })}
    />
    <Choice
      label={t.settings.textSize}
      options={['normal', 'large', 'largest'] as const}
      name={(size) => t.settings.textSizes[size]}
      value={settings.textSize}
      onchange={(textSize) => preferences.change({ textSize })}
    />
    {@render toggle('sound')}
    {#if preferences.about.system === 'ios'}{@render toggle('haptics')}{/if}
  </Card>

  <Card title={t.settings.seeds}>
    {#each adjustable as { variant, seedChoices, defaultSeeds } (variant)}
      <Choice
        label={t.game.variants[variant]}
        hint={t.settings.usually(defaultSeeds)}
        options={seedChoices}
        value={preferences.seeds(variant)}
        onchange={(seeds) => preferences.setSeeds(variant, seeds)}
      />
    {/each}
  </Card>
</Page>
