<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import ExternalLink from '@lucide/svelte/icons/external-link';
  import { commands } from '../../ipc/commands';
  import Button from '../../kit/Button.svelte';
  import Path from '../../kit/Path.svelte';
  import { about } from '../../services/about';
  import { t } from '../../services/messages';
  import { showError, tell } from '../../services/toast.svelte';
  import { reportDetails } from './report';

  // Gathered beforehand: WebKit lets a page copy only during the press itself.
  let details = $state('');
  let shown = $state(false);
  reportDetails().then((text) => (details = text), showError);

  async function copy(): Promise<void> {
    shown = true;
    try {
      await navigator.clipboard.writeText(details);
      tell(t('support-copied'));
    } catch {
      tell(t('support-not-copied'));
    }
  }
</script>

<div class="prose">
  <p>{t('support-text')}</p>
  <div class="buttons">
    <Button icon={Copy} onclick={copy}>{t('support-copy')}</Button>
    {#if about.supportUrl}
      <Button
        icon={ExternalLink}
        role="link"
        onclick={() => commands.openSupport().catch(showError)}
      >
        {t('support-link')}
      </Button>
    {/if}
  </div>
  {#if shown}<p class="row-hint details" data-report>{details}</p>{/if}
  {#if about.logFile}<p class="row-hint">{t('support-log')}<Path path={about.logFile} /></p>{/if}
  <p class="row-hint">{t('support-version', { version: about.version })}</p>
</div>

<style>
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
  }

  .details {
    white-space: pre-line;
  }
</style>
