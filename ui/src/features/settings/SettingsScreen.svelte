<script lang="ts">
  import Card from '../../kit/Card.svelte';
  import Choice from '../../kit/Choice.svelte';
  import Screen from '../../kit/Screen.svelte';
  import Switch from '../../kit/Switch.svelte';
  import { about } from '../../services/about';
  import { gameName } from '../../services/describe/game';
  import { t } from '../../services/messages';
  import { navigation } from '../../services/navigation.svelte';
  import { preferences, TEXT_SCALE } from '../../services/preferences.svelte';

  type Explained = 'counts' | 'preview' | 'faceToFace' | 'singleKeys';

  const settings = $derived(preferences.settings);
  const adjustable = about.variants.filter(({ seedChoices }) => seedChoices.length > 1);
</script>

{#snippet toggle(name: Explained | 'sound' | 'haptics')}
  <Switch
    label={t(`settings-switch-${name}`)}
    hint={name === 'sound' || name === 'haptics' ? undefined : t(`settings-switch-${name}-hint`)}
    checked={settings[name]}
    onchange={(on) => preferences.change({ [name]: on })}
  />
{/snippet}

<Screen onback={navigation.back} title={t('settings-title')}>
  <Card title={t('settings-board')}>
    <Choice
      label={t('settings-speed')}
      options={['relaxed', 'quick', 'instant'] as const}
      name={(speed) => t(`settings-speed-${speed}`)}
      value={settings.speed}
      onchange={(speed) => preferences.change({ speed })}
    />
    {@render toggle('counts')}
    {@render toggle('preview')}
    {@render toggle('faceToFace')}
    {@render toggle('singleKeys')}
  </Card>

  <Card title={t('settings-senses')}>
    <Choice
      label={t('settings-theme')}
      options={['system', 'light', 'dark', 'contrast'] as const}
      name={(theme) => t(`settings-theme-${theme}`)}
      value={settings.theme}
      onchange={(theme) => preferences.change({ theme })}
    />
    <Choice
      label={t('settings-text-size')}
      options={['normal', 'large', 'largest'] as const}
      name={(size) => t('settings-text-percent', { percent: 100 * TEXT_SCALE[size] })}
      value={settings.textSize}
      onchange={(textSize) => preferences.change({ textSize })}
    />
    {@render toggle('sound')}
    {#if about.system === 'ios'}{@render toggle('haptics')}{/if}
  </Card>

  <Card title={t('settings-seeds')}>
    {#each adjustable as { variant, seedChoices, defaultSeeds } (variant)}
      <Choice
        label={gameName(variant)}
        hint={t('settings-usually', { seeds: defaultSeeds })}
        options={seedChoices}
        value={preferences.seeds(variant)}
        onchange={(seeds) => preferences.setSeeds(variant, seeds)}
      />
    {/each}
  </Card>
</Screen>
