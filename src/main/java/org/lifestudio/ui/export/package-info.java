/** Pictures, animations and tables of a board, with a preview. Start at {@link org.lifestudio.ui.export.ExportPanel}. */
package org.lifestudio.ui.export;
