import { SIDES } from '@jev-arena/engine';
import type { Put } from '../art/art.ts';
import { floor } from '../art/floor.ts';
import { looksOf } from '../art/look.ts';
import { pillar } from '../art/props.ts';
import { backdropSize, CLOSEST, throughCamera } from './camera.ts';
import { drawEffects } from './effects.ts';
import { drawPowerup, drawShots, drawZone } from './field.ts';
import { drawFighter, drawFooting } from './fighters.ts';
import { drawHud } from './hud.ts';
import { Painter } from './painter.ts';
import { drawRemarks } from './remarks.ts';
import { type Moment, momentOf, onFloor, placeAt, type Scene } from './scene.ts';

/** A 16:9 picture of a fight. It keeps no time of its own: the same scene and tick give the same pixels. */
export class Stage {
  private scene: Scene | null = null;
  private small = false;

  private constructor(private readonly painter: Painter) {}

  static async create(canvas: HTMLCanvasElement, pixelWidth: number): Promise<Stage> {
    const stage = new Stage(await Painter.create(canvas));
    stage.resize(pixelWidth);
    return stage;
  }

  /** `small` is for a stage that is shown as narrow as a phone. */
  resize(pixelWidth: number, small: boolean = false): void {
    this.small = small;
    this.painter.resize(pixelWidth, CLOSEST);
  }

  /** `tick` may have a fraction, and may run OUTRO past the last frame. `calm` is for reduced motion. */
  draw(scene: Scene, tick: number, calm: boolean = false): void {
    if (scene !== this.scene) this.painter.sweep();
    this.scene = scene;
    compose(this.painter.put, this.momentAt(scene, tick, calm));
    this.painter.show();
  }

  /** Draws the pictures that a tick of the scene on show will need, so that a seek to it need not. */
  rehearse(tick: number): void {
    compose(this.painter.prepare, this.momentAt(this.scene!, tick, false));
  }

  destroy(): void {
    this.painter.destroy();
  }

  private momentAt(scene: Scene, tick: number, calm: boolean): Moment {
    return momentOf(scene, tick, { looks: looksOf(scene.fighters), calm, small: this.small });
  }
}

function compose(onStage: Put, moment: Moment): void {
  const { scene, time } = moment;
  const { arena, powerups } = moment.world;
  const put = throughCamera(onStage, moment);

  put(floor(arena, ...backdropSize(arena)), 0, 0);
  drawZone(put, moment);
  for (const side of SIDES) drawFooting(put, moment, side);
  const standing = [
    ...arena.pillars.map((at) => {
      const { x, y } = onFloor(at);
      return { y, draw: () => put(pillar(at.r), x, y) };
    }),
    ...powerups.map((at) => ({ y: onFloor(at).y, draw: () => drawPowerup(put, moment, at) })),
    ...SIDES.map((side) => ({
      y: placeAt(scene, side, time).y,
      draw: () => drawFighter(put, moment, side),
    })),
  ];
  for (const thing of standing.sort((a, b) => a.y - b.y)) thing.draw();
  drawShots(put, moment);
  drawEffects(put, moment);
  for (const side of SIDES) drawRemarks(put, moment, side);
  drawHud(onStage, moment);
}
