import { type Art, type Put, silhouette } from './art.ts';
import type { Look } from './look.ts';
import {
  boot,
  cannon,
  eyes,
  fist,
  head,
  type Mood,
  pick,
  scarf,
  thruster,
  torso,
  tracks,
} from './robot-parts.ts';

export interface Pose {
  /** The ground under it. */
  x: number;
  y: number;
  /** Where its cannon points, in radians clockwise from the right. It faces that way. */
  aim: number;
  mood: Mood;
  /** In ticks, for the movements that never stop. */
  time: number;
  scale?: number;
  alpha?: number;
  /** Radians clockwise, about its feet. */
  lean?: number;
  /** These run from 0 to 1. */
  pace?: number;
  recoil?: number;
  punch?: number;
  crouch?: number;
  /** How far its head has come off, and how far it has rolled. */
  loose?: { x: number; y: number; turn: number };
  /** Draws its shape in one flat colour. */
  flat?: string;
}

const CHASSIS = ['boots', 'tracks', 'thruster', 'boots'] as const;

/** How high above the ground the cannon is held, and so how high shots fly. */
export const SHOULDER = 27;
export const BARREL = 42;

export function drawRobot(put: Put, look: Look, pose: Pose): void {
  const { time, scale = 1, alpha = 1, lean = 0, pace = 0, recoil = 0, punch = 0, crouch = 0 } = pose;
  const facing = Math.cos(pose.aim) < 0 ? -1 : 1;
  const aimX = Math.abs(Math.cos(pose.aim));
  const aimY = Math.sin(pose.aim);
  const aim = Math.atan2(aimY, aimX);
  const [cos, sin] = [Math.cos(lean) * scale, Math.sin(lean) * scale];
  const part = (art: Art, x: number, y: number, turn: number = 0, size: number = 1): void =>
    put(
      pose.flat ? silhouette(art, pose.flat) : art,
      pose.x + facing * x * cos - y * sin,
      pose.y + facing * x * sin + y * cos,
      { scale: scale * size, scaleX: facing, rotation: lean + facing * turn, alpha },
    );

  const chassis = pick(CHASSIS, look.chassis);
  const stride = time * 0.95;
  const bounce = chassis === 'boots' ? Math.abs(Math.sin(stride)) * 3.5 * pace : 0;
  const sway = Math.sin(time * 0.22) * (chassis === 'thruster' ? 2.2 : 0.9);
  const drop = crouch * 6 - bounce + sway;
  const back = -recoil * 4;
  const gun = (): void => {
    const kick = recoil * 9;
    part(cannon(look), back + 6 - aimX * kick, drop - SHOULDER - aimY * kick, aim - recoil * 0.22);
  };

  part(scarf(look), back - 12, drop - 39, -0.55 + 0.55 * pace + Math.sin(time * 0.8) * (0.06 + 0.16 * pace));
  if (aimY < -0.45) gun();
  if (chassis === 'tracks') part(tracks(pace > 0.1 ? Math.floor(time) % 3 : 0), 0, -7);
  else if (chassis === 'thruster') part(thruster(look), back, drop - 11, 0, 1 + 0.06 * Math.sin(time * 2.3));
  else {
    for (const leg of [1, -1]) {
      const lift = Math.max(0, leg * Math.cos(stride)) * 6 * pace;
      part(boot(look), leg * (9 + Math.sin(stride) * 7 * pace), -7 - lift, -lift * 0.05);
    }
  }
  part(torso(look), back, drop - 26);

  const { x = 0, y = 0, turn = 0 } = pose.loose ?? {};
  const nod = aim * 0.1 - recoil * 0.12 + turn;
  const [headX, headY] = [back * 1.4 + 1 + x, drop * 1.3 - 60 + y];
  const [gazeX, gazeY] = [3 + aimX * 2.5, 0.5 + aimY * 2.5];
  part(head(look), headX, headY, nod);
  if (!pose.flat) {
    const [along, across] = [Math.cos(nod), Math.sin(nod)];
    const face = eyes(pose.mood, look.trim);
    part(face, headX + gazeX * along - gazeY * across, headY + gazeX * across + gazeY * along, nod);
  }
  if (aimY >= -0.45) gun();
  const reach = punch * 62;
  const swing = Math.sin(stride) * 3 * pace;
  part(fist(look), back - 15 + swing + aimX * reach, drop - 21 + aimY * reach, aim * punch, 1 + punch * 1.1);
}
