#!/usr/bin/env node
import module from 'node:module';

// From Node 22 on, this keeps compiled code for the next run. It applies to what is imported after it.
module.enableCompileCache?.();
await import('../lib/command/main.js');
