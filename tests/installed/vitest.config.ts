import { defineConfig } from 'vitest/config';
import e2e from '../e2e/vitest.config.ts';

export default defineConfig({ ...e2e, root: import.meta.dirname });
