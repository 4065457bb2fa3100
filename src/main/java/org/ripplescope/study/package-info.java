/** The contracts of a study and of an analysis. Each subpackage is one study. */
@NullMarked
package org.ripplescope.study;

import org.jspecify.annotations.NullMarked;
