import { computed, effect, type ReadonlySignal } from "@preact/signals";
import type { Bridge } from "#app/bridge";
import {
  phraseOf,
  SAMPLES,
  stepTurns,
  voiceFile,
  type Phrase,
  type Timbre,
  type Tune,
  type Turns,
  type VoiceName,
} from "#app/sound";
import type { AppState } from "../state/app-state";
import { after, onEnd } from "../ui/lifetime";
import { Device } from "./device";
import { SoundFiles } from "./files";
import { INSTRUMENTS, sampleFor } from "./instruments";
import { loudnessOf } from "./loudness";
import { Note } from "./note";
import { fadeOut, QUICK_FADE_S } from "./output";
import { Speech } from "./speech";

/** Each kind of file is levelled when it is made. These make the kinds about as loud as each other. */
const LEVELS = { note: 0.75, harp: 0.35, voice: 1, recording: 0.65, speech: 0.8 };
/** Speech that Chromium plays does not pass through the limiter, so it is kept to about a note's peak. */
const UNMIXED_SPEECH_LEVEL = 0.5;
/** Calm mode turns voices, recordings and speech down to this. */
const CALM_LEVEL = 0.6;
/** Notes are turned down while a voice plays. */
const UNDER_A_VOICE = { level: 0.45, glideS: 0.02 };
const BALANCE_GLIDE_S = 0.002;
const FADED_AFTER_MS = 200;
const MOST_NOTES = 12;
/** Decoded, a second takes 0.2 MB. This is three instruments, and the voices of a couple of dozen keys. */
const MOST_KEPT = { notes: 26, voices: 24 };

/** What one owner, such as an activity, can play. All of it stops when the owner's lifetime ends. */
export interface Channel {
  /** Loads instruments ahead of their first note, once the page has drawn and has time to spare. */
  prepare(...timbres: Timbre[]): void;
  /** A note that goes on until it is released. */
  hold(note: number, timbre: Timbre): Pick<Note, "sustain" | "release"> | undefined;
  play(note: number, timbre?: Timbre): void;
  /** `until` ends the tune early. */
  playTune(tune: Tune, timbre?: Timbre, until?: AbortSignal): void;
  /** A picture's voice. With none, or with picture sounds turned off, it only ends the voice or speech before it. */
  playVoice(name: VoiceName | undefined): void;
  /** A family's own sound, by the file name of our copy. `spare` is heard if that is missing or damaged. */
  playRecording(file: string, spare?: VoiceName): void;
  /** Speaks when the voice or recording before it has ended. Plain text is in the language of the child's book. */
  say(speech: string | readonly Phrase[]): void;
  /** Whether speech is sounding, or waiting for its turn. */
  hasWordsToSay(): boolean;
  stop(): void;
}

/** A voice, a recording or speech, of which one sounds at a time. */
interface Utterance {
  readonly kind: "voice" | "recording" | "speech";
  readonly name: string;
  readonly owner: Channel;
  readonly load: () => Promise<AudioBuffer | SpeechSynthesisUtterance | undefined>;
  /** Called if this plays to its end, to start what follows. */
  readonly onEnded?: (() => void) | undefined;
}

/** The one owner of the level, the order and the lifetime of everything that Playpen sounds. */
export class Mixer {
  readonly speech: Speech;
  readonly #state: ReadonlySignal<AppState>;
  readonly #loudness: ReadonlySignal<number>;
  readonly #device: Device;
  readonly #samples = new SoundFiles(MOST_KEPT.notes);
  readonly #voices = new SoundFiles(MOST_KEPT.voices);
  readonly #notes = new Map<Note, Channel>();
  #turns: Turns<Utterance> = {};
  #stopUtterance: (() => void) | undefined;

  constructor(state: ReadonlySignal<AppState>, bridge: Bridge) {
    this.#state = state;
    this.#loudness = computed(() => loudnessOf(state.value));
    this.#device = new Device(this.#loudness, () => bridge.restartAudio());
    this.speech = new Speech(state, bridge);
    // Chromium's own speech cannot be turned down once it has begun.
    effect(() => {
      if (this.#loudness.value === 0) this.#take({});
    });
  }

  channel(lifetime: AbortSignal): Channel {
    let tunes = new AbortController();
    const ask = (
      kind: Utterance["kind"],
      name: string,
      load: Utterance["load"],
      onEnded?: () => void,
    ): void => {
      if (lifetime.aborted || !this.#device.wake()) return;
      this.#take(
        stepTurns(this.#turns, { type: "ask", utterance: { kind, name, load, onEnded, owner: channel } }),
      );
    };
    const loadVoice = async (name: VoiceName | undefined): Promise<AudioBuffer | undefined> =>
      name && this.#state.peek().settings.pictureSounds ? this.#voices.load(voiceFile(name)) : undefined;

    const channel: Channel = {
      prepare: (...timbres) => this.#prepare(timbres),
      hold: (note, timbre) => (lifetime.aborted ? undefined : this.#startNote(channel, note, timbre)),
      play: (note, timbre = "piano") => channel.hold(note, timbre)?.release(),
      playTune: (tune, timbre = "piano", until) => {
        const playing = tunes.signal;
        void this.#loadInstrument(timbre).then(() => {
          for (const { note, atMs } of tune)
            after(playing, atMs, () => until?.aborted || channel.play(note, timbre));
        });
      },
      playVoice: (name) => ask("voice", name ?? "", () => loadVoice(name)),
      playRecording: (file, spare) =>
        ask("recording", file, () => this.#voices.load(`media/${file}`).catch(() => loadVoice(spare))),
      say: (speech) => {
        const state = this.#state.peek();
        const [first, ...rest] = typeof speech === "string" ? [phraseOf(speech, state)] : speech;
        if (first && (first.settings ?? state.settings).speak)
          ask(
            "speech",
            first.text,
            () => this.speech.prepare(first),
            () => channel.say(rest),
          );
      },
      hasWordsToSay: () => [this.#turns.current, this.#turns.waiting].some((each) => each?.kind === "speech"),
      stop: () => {
        tunes.abort();
        tunes = new AbortController();
        for (const [note, owner] of this.#notes) if (owner === channel) note.cut();
        this.#take(stepTurns(this.#turns, { type: "stop", isStopped: ({ owner }) => owner === channel }));
      },
    };
    onEnd(lifetime, () => channel.stop());
    return channel;
  }

  #prepare(timbres: readonly Timbre[]): void {
    const load = (): void => timbres.forEach((timbre) => void this.#loadInstrument(timbre));
    requestAnimationFrame(() => requestIdleCallback(load, { timeout: 300 }));
  }

  #loadInstrument(timbre: Timbre): Promise<unknown> {
    return Promise.allSettled(SAMPLES[timbre].map(({ file }) => this.#samples.load(file)));
  }

  #startNote(owner: Channel, number: number, timbre: Timbre): Note | undefined {
    const output = this.#device.wake();
    if (!output) return undefined;
    // Notes on a device that was lost never end by themselves.
    for (const note of this.#notes.keys()) if (note.output !== output) this.#notes.delete(note);
    const [oldest] = this.#notes.keys();
    if (oldest && this.#notes.size >= MOST_NOTES && this.#notes.delete(oldest)) oldest.cut();

    const { isCalm, dusk } = this.#state.peek();
    const { hertz, sample } = sampleFor(number, timbre);
    const buffer = this.#samples.ifLoaded(sample.file);
    if (!buffer) this.#prepare([timbre]);
    const parts = {
      instrument: INSTRUMENTS[timbre],
      hertz,
      recording: buffer && { buffer, hertz: sample.hertz },
      level: timbre === "harp" ? LEVELS.harp : LEVELS.note,
      isSoft: isCalm || dusk > 0,
    };
    const note: Note = new Note(output, parts, () => {
      this.#notes.delete(note);
      this.#searchInSilence();
    });
    this.#notes.set(note, owner);
    this.#balance(BALANCE_GLIDE_S);
    return note;
  }

  #searchInSilence(): void {
    if (this.#notes.size === 0 && !this.#turns.current) this.#device.searchIfMissing();
  }

  /** Powers add, so this keeps a whole palm about as loud as one key. */
  #balance(glideS: number): void {
    const notes = [...this.#notes.keys()];
    const output = notes.at(-1)?.output;
    const power = notes.reduce((sum, note) => sum + note.power, 0) / LEVELS.note ** 2;
    const gain = (this.#stopUtterance ? UNDER_A_VOICE.level : 1) / Math.sqrt(Math.max(1, power));
    output?.notes.gain.setTargetAtTime(gain, output.context.currentTime, glideS);
  }

  /** Applies `turns`: fades the sound that has lost its turn, and starts the one that has got it. */
  #take(turns: Turns<Utterance>): void {
    const before = this.#turns.current;
    const { current } = turns;
    this.#turns = turns;
    if (current === before) return;
    this.#stopUtterance?.();
    this.#stopUtterance = undefined;
    if (!current) {
      this.#balance(UNDER_A_VOICE.glideS);
      return void setTimeout(() => this.#searchInSilence(), FADED_AFTER_MS);
    }
    const end = (): void => {
      if (this.#turns.current !== current) return;
      this.#take(stepTurns(this.#turns, { type: "ended" }));
      if (!this.#turns.current) current.onEnded?.();
    };
    current.load().then((sound) => {
      if (this.#turns.current !== current) return;
      this.#stopUtterance = sound && this.#utter(current, sound, end);
      if (this.#stopUtterance) this.#balance(UNDER_A_VOICE.glideS);
      else end();
    }, end);
  }

  /** Starts the sound, and gives the function that fades it out. */
  #utter(
    { kind }: Utterance,
    sound: AudioBuffer | SpeechSynthesisUtterance,
    onEnded: () => void,
  ): (() => void) | undefined {
    const softening = this.#state.peek().isCalm ? CALM_LEVEL : 1;
    if (sound instanceof SpeechSynthesisUtterance) {
      const volume = UNMIXED_SPEECH_LEVEL * softening * this.#loudness.peek();
      speechSynthesis.speak(Object.assign(sound, { volume, onend: onEnded, onerror: onEnded }));
      return () => speechSynthesis.cancel();
    }
    const output = this.#device.wake();
    if (!output) return undefined;
    const { context, mix } = output;
    const gain = LEVELS[kind] * softening;
    const source = new AudioBufferSourceNode(context, { buffer: sound });
    const envelope = new GainNode(context, { gain });
    source.connect(envelope).connect(mix);
    source.addEventListener("ended", () => envelope.disconnect());
    source.start();
    // Uses a timer, since a lost device would never report the end.
    setTimeout(onEnded, 1000 * sound.duration);
    return () => fadeOut(envelope, [source], context.currentTime, 2 * QUICK_FADE_S);
  }
}
