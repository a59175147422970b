// The page's side of worker.ts. A Worker that has done its work is kept for the next. One that is
// stopped in the middle of it, and does not end at once, is thrown away, so nothing ever waits behind it.

import type { Programs } from './jobs';
import { Mirror, type Tree } from './tree';
import type { Answer, Order } from './worker';

const MOST_IDLE = 3;
// A game is nearly always stopped in the middle of a frame. To let it end that is cheaper than a new Worker.
const LAST_FRAME_MILLISECONDS = 200;

class Thread {
  onAnswer: (answer: Answer) => void = () => undefined;
  readonly mirror: Mirror;
  private readonly worker: Worker;

  constructor(script: string, tree: Tree) {
    this.mirror = new Mirror(tree);
    this.worker = new Worker(script);
    this.worker.onmessage = ({ data }: MessageEvent<Answer>) => this.onAnswer(data);
    this.worker.onerror = ({ message }) => this.onAnswer({ kind: 'failed', cause: message });
    this.worker.onmessageerror = () => this.onAnswer({ kind: 'failed', cause: 'a message was lost' });
  }

  post(order: Order): void {
    this.worker.postMessage([order, this.mirror.news()]);
  }

  end(): void {
    this.onAnswer = () => undefined;
    this.worker.terminate();
  }
}

class Pool {
  private readonly idle: Thread[] = [];

  constructor(private readonly start: () => Thread) {}

  prepare(): void {
    if (this.idle.length === 0) this.idle.push(this.start());
  }

  take(): Thread {
    return this.idle.pop() ?? this.start();
  }

  giveBack(thread: Thread, isIdle: boolean): void {
    if (isIdle && this.idle.length < MOST_IDLE) this.idle.push(thread);
    else thread.end();
  }
}

export interface RunningJob {
  /** Null if the job has crashed, or the compiler cannot be had. It never comes after `stop`. */
  reply: Promise<Uint8Array | null>;
  stop(): void;
}

/** A game in a Worker. */
export class RemoteGame {
  private pieces: Uint8Array[] = [];
  private unanswered = 0;
  private over = false;
  private thread?: Thread;

  constructor(private readonly pool: Pool, host: WebAssembly.Module, module: Uint8Array<ArrayBuffer>) {
    this.thread = pool.take();
    this.thread.onAnswer = (answer) => {
      if (answer.kind === 'spoke') {
        this.pieces.push(...answer.pieces);
        this.unanswered -= Number(answer.done);
      }
      this.over ||= answer.kind !== 'spoke' || answer.ended;
    };
    this.post({ kind: 'game', host, module });
    pool.prepare();
  }

  /** It will say no more. */
  get ended(): boolean {
    return this.over && this.pieces.length === 0;
  }

  send(message: Uint8Array): void {
    this.post({ kind: 'message', bytes: message.slice() });
  }

  receive(): Uint8Array[] {
    return this.pieces.splice(0);
  }

  stop(): void {
    if (this.thread) this.release(this.thread);
    [this.thread, this.pieces, this.over] = [undefined, [], true];
  }

  private release(thread: Thread): void {
    if (this.unanswered === 0) return this.pool.giveBack(thread, true);
    const timer = setTimeout(() => thread.end(), LAST_FRAME_MILLISECONDS);
    thread.onAnswer = (answer) => {
      if (answer.kind !== 'spoke' || !answer.done || --this.unanswered > 0) return;
      clearTimeout(timer);
      this.pool.giveBack(thread, true);
    };
  }

  private post(order: Order): void {
    this.unanswered++;
    this.thread?.post(order);
  }
}

export interface CompilerSource {
  /** The folder of compiler.json. */
  base: URL;
  /** A game's source, for the compiler to warm up on. */
  exercise: string;
  before(): Promise<void>;
  onProgress(loaded: number, total: number): void;
  onFailure(cause: string): void;
}

export class Workers {
  private readonly start: () => Thread;
  private readonly forJobs: Pool;
  private readonly forGames: Pool;
  private compiler?: WebAssembly.Module;
  private compiled?: Programs;
  private backgroundIsFree = Promise.resolve();
  private waiting = 0; // jobs, for the compiler
  private download?: Promise<boolean>;

  /** `script` is worker.ts, bundled. It is started from memory, which a page on a disk may do too. */
  constructor(script: BlobPart, tree: Tree, private readonly programs: Promise<Programs>, private readonly source?: CompilerSource) {
    const address = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
    this.start = () => new Thread(address, tree);
    this.forJobs = new Pool(this.start);
    this.forGames = new Pool(this.start);
    this.forJobs.prepare();
    this.forGames.prepare();
    void programs.then((compiled) => (this.compiled = compiled));
  }

  prepareJob(): void {
    this.forJobs.prepare();
  }

  startGame(host: WebAssembly.Module, module: Uint8Array): RemoteGame {
    return new RemoteGame(this.forGames, host, module.slice());
  }

  /**
   * A browser has no priorities, so the jobs that are not urgent take turns, and each finds what the last has built.
   * One that turns out to need the compiler before it has come is run again when it has.
   */
  startJob(name: string, input: Uint8Array, isUrgent: boolean): RunningJob {
    let busy: Thread | undefined;
    let stopped = false;
    const attempt = async (): Promise<Uint8Array | null> => {
      // Once they are there it starts at once, and so works while its caller goes on.
      const programs = this.compiled ?? (await this.programs);
      const answer = await new Promise<Answer>((resolve) => {
        if (stopped) return;
        busy = this.forJobs.take();
        busy.onAnswer = resolve;
        busy.post({ kind: 'job', programs, compiler: this.compiler, name, input });
      });
      if (answer.kind === 'reply') busy!.mirror.receive(answer.changes);
      this.forJobs.giveBack(busy!, answer.kind === 'reply');
      busy = undefined;
      if (answer.kind !== 'reply') return null;
      if (!answer.lacksCompiler) return answer.bytes;
      this.waiting++;
      return (await this.fetchCompiler().finally(() => this.waiting--)) ? attempt() : null;
    };
    const turn = this.backgroundIsFree, reply = isUrgent ? attempt() : turn.then(attempt);
    let giveUp: () => void;
    const ended = Promise.race([reply, new Promise<void>((resolve) => (giveUp = resolve))]);
    if (!isUrgent) this.backgroundIsFree = Promise.allSettled([turn, ended]).then(() => undefined);
    return {
      reply,
      stop() {
        stopped = true;
        busy?.end();
        giveUp();
      },
    };
  }

  /** Gives whether it has come. After a failure, the next call tries again. */
  fetchCompiler(): Promise<boolean> {
    const { source } = this;
    if (!source) return Promise.resolve(false);
    return (this.download ??= Promise.all([this.programs, source.before()]).then(([programs]) => new Promise((resolve) => {
      const thread = this.start();
      let size = 1;
      thread.onAnswer = (answer) => {
        if (answer.kind === 'progress') {
          size = answer.total;
          source.onProgress(Math.min(answer.loaded, size - 1), size);
        } else if (answer.kind === 'compiler') {
          this.compiler = answer.program;
          source.onProgress(size, size);
          if (this.waiting > 0) thread.end(); // a build that is wanted warms it up as well
          resolve(true);
        } else if (answer.kind === 'failed' && !this.compiler) {
          this.download = undefined;
          source.onFailure(answer.cause);
          resolve(false);
        }
      };
      thread.post({ kind: 'fetch', base: source.base.href, programs, exercise: source.exercise });
    })));
  }
}
