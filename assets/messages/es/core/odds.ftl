odds-given-never-holds = La condición de `given` nunca puede cumplirse.
odds-given-never-holds-hint = Relájala, para que alguna tirada la cumpla.
odds-always-ties = Los dos bandos empatan siempre, así que repetir los empates no terminaría nunca.
odds-always-ties-hint = Elige otra regla para los empates.
odds-endless-loop = Este bucle puede seguir para siempre, sin salida.
odds-endless-loop-hint = Revisa que su `until` pueda cumplirse lleven adonde lleven sus pasos.
odds-given-too-unlikely = La condición de `given` nunca se cumple, o es demasiado improbable para el límite de cálculo.
odds-given-too-unlikely-hint = Relájala, o usa menos dados.
odds-too-many-cases = Hay demasiados casos para calcular la mejor jugada.
odds-too-many-cases-hint = Usa números más pequeños, y limita en `until` todo nombre que pueda seguir creciendo, como `or n == 20`.
odds-inexact = Esto no tiene forma exacta.
odds-suspect-die = Puede que este dado sea imposible, o que nunca pare.

odds-difference = { $left } menos { $right }
odds-notation = { $notation }
