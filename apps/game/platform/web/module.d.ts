// The functions that web.c exports, for the type checker. A text is passed as a pointer.
interface Game {
    allocateUTF8(text: string): number;
    UTF8ToString(pointer: number): string;
    _free(pointer: number): void;
    _web_open_canvas(): boolean;
    _web_start(touch: boolean, ...texts: number[]): boolean;
    _web_start_graphics(): boolean;
    _web_lose_graphics(): void;
    _web_error(): number;
    _web_resize(width: number, height: number, density: number): void;
    _web_input(...fields: InputFields): boolean;
    _web_open_link(link: number): void;
    _web_link_copied(copied: boolean): void;
    _web_set_visible(visible: boolean): void;
    _web_needs_frame(): boolean;
    _web_frame(): void;
    _web_describe(): number;
}

// Those of input_event, in order.
type InputFields = [type: number, pointer: number, x: number, y: number, amount: number,
    key: number, repeat: boolean, shift: boolean, control: boolean];

declare function loadGame(module: {services: object}): Promise<Game>;

interface Window {
    bidama: {describe(): object};
}
