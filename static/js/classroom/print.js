// The worksheet's Print button.

import { button } from "../shell/dom.js";

button(document, "print").addEventListener("click", () => print());
