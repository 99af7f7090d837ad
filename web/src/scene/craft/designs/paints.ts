import type { Paint } from "../blueprint";

export const HULL_WHITE: Paint = { finish: "plating", colour: 0xdcdcd8 };
export const HULL_GREY: Paint = { finish: "plating", colour: 0x8b929c };
export const GRAPHITE: Paint = { finish: "plating", colour: 0x444a54 };
export const LIVERY: Paint = { finish: "livery", colour: 0xffffff };
export const STEEL: Paint = { finish: "gloss", colour: 0x8f959e };
export const DARK_METAL: Paint = { finish: "gloss", colour: 0x2a2c32 };
export const GLASS: Paint = { finish: "gloss", colour: 0x0c1c2e };
export const GOLD_FOIL: Paint = { finish: "foil", colour: 0xd9a03c };
export const SOLAR_PANEL: Paint = { finish: "solar", colour: 0xffffff };
export const RADIATOR: Paint = { finish: "ribbed", colour: 0xd8dde4 };
export const WARM_LIGHT: Paint = { finish: "light", colour: 0xf0b068 };
export const WHITE_LIGHT: Paint = { finish: "light", colour: 0xdceaff };
export const CYAN_LIGHT: Paint = { finish: "light", colour: 0x30b8ff };
export const PILOT_LIGHT: Paint = { finish: "light", colour: 0x16407a };

export const RED_LAMP = 0xff2a1c;
export const GREEN_LAMP = 0x22ff66;
export const WHITE_LAMP = 0xdfeaff;
export const BLUE_LAMP = 0x2060d0;
export const AMBER_LAMP = 0xffa830;
