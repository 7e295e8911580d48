<!-- @component Edits the players, event, date and result. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { EditedTag, StatedResult } from '../../ipc/bindings';
  import Button from '../../kit/Button.svelte';
  import Choice from '../../kit/Choice.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import { describeStanding } from '../../services/describe/game';
  import { bareSideName } from '../../services/describe/players';
  import { t } from '../../services/messages';
  import type { Analyst } from './analyst.svelte';
  import Field from './Field.svelte';

  const props: { analyst: Analyst; onclose: () => void } = $props();

  // A field is heard from as the dialog closes.
  const { analyst, onclose } = untrack(() => ({ ...props }));
  const fields: [EditedTag, string, string?][] = [
    ['South', t('analysis-player', { side: bareSideName('ember') })],
    ['North', t('analysis-player', { side: bareSideName('tide') })],
    ['Event', t('analysis-event')],
    ['Date', t('analysis-date'), t('analysis-date-form')],
  ];

  const { standing, played } = $derived(analyst.view.details);
  const RESULTS = ['none', 'ember', 'tide', 'draw'] as const;

  function resultName(result: StatedResult): string {
    if (result === 'none') return t('sheet-unfinished');
    return result === 'draw' ? t('sheet-drawn') : t('sheet-won', { name: bareSideName(result) });
  }
</script>

<Dialog title={t('analysis-details')} {onclose}>
  <div class="fields">
    {#each fields as [tag, label, placeholder] (tag)}
      <Field
        {label}
        text={analyst.text(tag)}
        {placeholder}
        onsave={(text) => analyst.note({ kind: 'tag', tag, text })}
      />
    {/each}
  </div>
  {#if played}
    <p class="row-hint">{t('analysis-result-played', { result: describeStanding(standing) })}</p>
  {:else}
    <Choice
      label={t('result-title')}
      options={RESULTS}
      name={resultName}
      value={standing.ending ? (standing.ending.winner ?? 'draw') : 'none'}
      onchange={(result) => analyst.note({ kind: 'result', result })}
    />
  {/if}
  {#snippet buttons()}
    <Button kind="primary" onclick={onclose}>{t('analysis-done')}</Button>
  {/snippet}
</Dialog>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8rem), 1fr));
    gap: 12px;
    margin-bottom: 14px;
  }
</style>
