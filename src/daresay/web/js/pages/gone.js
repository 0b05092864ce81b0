/** The page of a room that is not there any more. */

import { forgetStops } from "../lib/storage.js";
import { dropPass } from "../room/token.js";

forgetStops((code) => location.pathname.toUpperCase().endsWith(`/${code}`));
dropPass();
