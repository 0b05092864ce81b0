/** The page of a room that is not there any more. */

import { forgetStops } from "./memory.js";
import { dropPass } from "./token.js";

forgetStops((code) => location.pathname.toUpperCase().endsWith(`/${code}`));
dropPass();
