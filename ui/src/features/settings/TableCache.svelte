<!-- @component How much the endgame tables take up and where, with the way to clear them. -->
<script lang="ts">
  import type { TableCacheView } from '../../ipc/bindings';
  import { commands } from '../../ipc/commands';
  import Button from '../../kit/Button.svelte';
  import Card from '../../kit/Card.svelte';
  import Path from '../../kit/Path.svelte';
  import { t } from '../../services/messages';
  import { showError, tell } from '../../services/toast.svelte';

  let cache = $state.raw<TableCacheView>();

  const measure = (): Promise<unknown> =>
    commands.tableCache().then((found) => (cache = found), showError);

  async function clear(): Promise<void> {
    await commands.clearTableCache().then(() => tell(t('settings-tables-cleared')), showError);
    await measure();
  }

  void measure();
</script>

{#if cache}
  <Card title={t('settings-storage')}>
    <div class="row" data-table-cache>
      <p class="name">
        <span class="row-label">{t('settings-tables')}</span>
        {t('settings-tables-size', { megabytes: Math.ceil(cache.bytes / 1e6) })}
      </p>
      <Button aria-disabled={cache.bytes === 0} onclick={() => cache?.bytes && clear()}>
        {t('settings-tables-clear')}
      </Button>
      <p class="row-hint">
        {t('settings-tables-hint')}
        <Path path={cache.folder} />
      </p>
    </div>
  </Card>
{/if}

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 14px;
    align-items: center;
  }

  .name {
    flex: 1 1 auto;
  }

  .row-hint {
    width: 100%;
  }
</style>
