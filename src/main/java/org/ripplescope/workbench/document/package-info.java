/** The written report: one description of the document, and a writer for each format. */
@NullMarked
package org.ripplescope.workbench.document;

import org.jspecify.annotations.NullMarked;
