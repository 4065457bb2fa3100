/** The HTML report, with its methods text, commands and references. */
@NullMarked
package org.ripplescope.workbench.html;

import org.jspecify.annotations.NullMarked;
