// A page for practice on any board.

import { startPractice } from "../practice/practice.js";

startPractice().open();
