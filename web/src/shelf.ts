// Texts that the browser keeps. What it refuses, because storage is blocked or full, lasts until the page is closed.

export class Shelf {
  /** Whether the browser has taken all that it was given. */
  isLasting = true;
  private readonly prefix: string;
  private readonly unkept = new Map<string, string>();
  private lastTime = 0;

  /** It goes by the first of `names` under which anything is kept, or else by the first. */
  constructor(names: string[]) {
    const prefixes = names.map((name) => `world:${name}:`);
    const stored = this.stored((storage) => Object.keys(storage)) ?? [];
    this.prefix = prefixes.find((prefix) => stored.some((key) => key.startsWith(prefix))) ?? prefixes[0] ?? "";
  }

  get(key: string): string | undefined {
    const record = this.record(key);
    return record?.slice(record.indexOf("\n") + 1);
  }

  set(key: string, text: string): void {
    // No two have one time, so that they keep their order.
    this.lastTime = Math.max(Date.now(), this.lastTime + 1);
    const record = `${this.lastTime}\n${text}`;
    this.unkept.set(key, record);
    this.stored((storage) => {
      storage.setItem(this.prefix + key, record);
      this.unkept.delete(key);
    });
  }

  delete(key: string): void {
    this.unkept.delete(key);
    this.stored((storage) => storage.removeItem(this.prefix + key));
  }

  newestFirst(): string[] {
    const own = this.stored((storage) => Object.keys(storage))?.filter((key) => key.startsWith(this.prefix)) ?? [];
    const keys = new Set([...own.map((key) => key.slice(this.prefix.length)), ...this.unkept.keys()]);
    const dated = [...keys].map((key) => ({ key, time: Number.parseInt(this.record(key) ?? "", 10) }));
    return dated.sort((a, b) => b.time - a.time).map(({ key }) => key);
  }

  private record(key: string): string | undefined {
    return this.unkept.get(key) ?? this.stored((storage) => storage.getItem(this.prefix + key)) ?? undefined;
  }

  private stored<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(localStorage);
    } catch {
      this.isLasting = false;
      return undefined;
    }
  }
}
