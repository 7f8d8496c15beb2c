/* Memory that Arm's MPS2 and MPS3 boards have in common, but that the MPS3's flash stops at 512K
 * unless it is moved. Constants, and so the weights, stay in flash. */
MEMORY {
    boot (rx) : ORIGIN = 0, LENGTH = 1K
    flash (rx) : ORIGIN = DEFINED(flash_origin) ? flash_origin : 1K, LENGTH = 4095K
    ram (rw) : ORIGIN = 0x21000000, LENGTH = 4M
}

ENTRY(board_reset)

SECTIONS {
    .vectors : { KEEP(*(.vectors)) } > boot

    .text : {
        *(.text .text.*)
        *(.rodata .rodata.*)
    } > flash

    .ARM.exidx : { *(.ARM.exidx*) } > flash

    .data : ALIGN(8) {
        data_start = .;
        *(.data .data.*)
        data_end = .;
    } > ram AT > flash
    data_image = LOADADDR(.data);

    .bss : {
        bss_start = .;
        *(.bss .bss.* COMMON)
        . = ALIGN(8);
        bss_end = .;
        PROVIDE(end = .);
    } > ram

    stack_top = ORIGIN(ram) + LENGTH(ram);
    ASSERT(stack_top - bss_end >= 4K, "error: no RAM is left for the stack")
}
