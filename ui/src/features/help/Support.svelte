<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import ExternalLink from '@lucide/svelte/icons/external-link';
  import { showError, tell } from '../../services/toast.svelte';
  import { preferences } from '../../services/preferences.svelte';
  import { commands } from '../../ipc/commands';
  import Button from '../../kit/Button.svelte';
  import { t } from '../../services/describe';
  import { reportDetails } from './report';

  // Gathered beforehand: WebKit lets a page copy only during the press itself.
  let details = $state('');
  let shown = $state(false);
  reportDetails().then((text) => (details = text), showError);

  async function copy(): Promise<void> {
    shown = true;
    try {
      await navigator.clipboard.writeText(details);
      tell(t.help.support.copied);
    } catch {
      tell(t.help.support.notCopied);
    }
  }
</script>

<div class="prose">
  <p>{t.help.support.text}</p>
  <div class="buttons">
    <Button icon={Copy} onclick={copy}>{t.help.support.copy}</Button>
    {#if preferences.about.supportUrl}
      <Button
        icon={ExternalLink}
        role="link"
        onclick={() => commands.openSupport().catch(showError)}
      >
        {t.help.support.link}
      </Button>
    {/if}
  </div>
  {#if shown}<p class="row-hint details" data-report>{details}</p>{/if}
  <p class="row-hint">{t.help.support.version(preferences.about.version)}</p>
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
