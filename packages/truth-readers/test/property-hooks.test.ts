import { expect, test } from "vitest";
import { readSource } from "../src/index.js";

test("a PHP property with a hook calls and is called, and a plain one stays a field", async () => {
  const content = `<?php
class Cask extends Vat {
    public int $plain = 0;
    public string $label {
        get => tidy(parent::$label::get());
        set(string $value) { $this->label = $this->check($value); }
    }
    public function show() { return $this->label . $this->plain; }
}`;
  const { facts } = await readSource({ path: "cask.php", content });
  expect(facts.hasErrors).toBe(false);
  expect(facts.declarations.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    "class Cask",
    "field plain",
    "method label",
    "method show",
  ]);
  expect(facts.calls.map(({ caller, receiver, callee }) => `${caller} ${receiver}.${callee}`)).toEqual([
    "label null.tidy",
    "label super.label",
    "label this.check",
    "show this.label",
  ]);
  expect(facts.names).not.toContain("get");
});
