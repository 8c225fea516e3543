import workerpool from 'workerpool';
import { drawFigure, drawRun, sweep } from './jobs.ts';

workerpool.worker({ drawFigure, drawRun, sweep });
