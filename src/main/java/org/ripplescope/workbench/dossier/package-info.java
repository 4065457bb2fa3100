/** The self-contained HTML report: results, methods in prose, references and commands. */
@NullMarked
package org.ripplescope.workbench.dossier;

import org.jspecify.annotations.NullMarked;
