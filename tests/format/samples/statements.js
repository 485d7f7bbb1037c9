#!/usr/bin/env node
'use strict';
"it's a directive"
import fallback, {readFile as read, writeFile} from 'node:fs/promises'
import * as path from 'node:path';import {} from 'nothing';import 'effects'
import settings from './settings.json' with {type: 'json'}
import {aRatherLongImportedName, anotherRatherLongImportedName, yetAnotherName} from '../library/names.js'
export {read as load, path};export * as tools from './tools.js';export * from './more.js'


export default async function* walk(folder, {depth = 1, follow: followsLinks}, ...filters) {
  let seen, pending;
  var first = 1, second = 2
  outer: for (const entry of await list(folder)) {
    for (let i = 0, n = filters.length; i < n; i++) if (!filters[i](entry)) continue outer
    if (entry.isFolder) yield* walk(entry.path); else if (entry.isLink) { follow(entry) } else yield entry
  }
  for (;;) break;
  for (var key in table);
  for (var found = ('a' in table); found; ) {}
  for await (const chunk of stream) consume(chunk)
  do step(); while (pending)
  while (queue.length > 0 && !cancellation.requested && performance.now() < deadline) queue.pop()();

  switch (kind) {
    case 1: case 2: report(); break

    case 3: { return }
    default:
  }
  try { risky() } catch { } finally { close() }
  try { risky() } catch ({message}) { throw new Error(`could not walk ${folder}: ${message}`, {cause: message}) }
  if (a) {} else {}
  ;[first, second] = [second, first]
  ;(seen || pending).clear()
  ;`${first}`.trim()
  debugger
}
