glowgrid_qt_module(panels
    brush_palette.cpp debug_panel.cpp dialogs.cpp entry_table.cpp export_dialog.cpp figure_button.cpp
    findings.cpp gallery.cpp number_page.cpp output_page.cpp program_page.cpp results_panel.cpp
    shortcuts_sheet.cpp speed_box.cpp status_line.cpp thumbnail.cpp timeline.cpp why_panel.cpp)
glowgrid_forms(panels
    export_dialog gallery go_to_dialog new_dialog number_page output_page program_page random_fill_dialog
    resize_dialog shortcuts_dialog)
target_link_libraries(glowgrid_panels PUBLIC Glowgrid::editor Glowgrid::debug Glowgrid::export)
