#!/usr/bin/env node
import { runCli } from './headless.mjs';
import { launch } from './launch.mjs';
import { script } from './processes.mjs';

// A bare word is a command, rightly spelt or not. Files and switches are the window's.
await script((args) => (/^([a-z]+|-h|--help|--version)$/.test(args[0] ?? '') ? runCli(args) : launch(args)));
