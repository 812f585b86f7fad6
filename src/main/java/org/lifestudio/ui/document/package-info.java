/**
 * What a tab holds, and the list of tabs. Start at {@link org.lifestudio.ui.document.Document}, and then
 * {@link org.lifestudio.ui.document.OpenDocuments}.
 */
package org.lifestudio.ui.document;
