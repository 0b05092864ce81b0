/** Says so if this browser did not keep the cookie that came with the page. */

import { root } from "./api.js";
import { byId } from "./dom.js";

const answer = await fetch(`${root}/api/ping`)
  .then((response) => response.json())
  .catch(() => null);
const warning = byId("no-cookies");
warning.hidden = answer?.cookie !== false;
byId("close-warning").addEventListener("click", () => warning.remove());
